//! A heat map's pixels. The page says which colours to use.

use std::ops::RangeInclusive;

/// How many colours the range of values is divided into.
const STEPS: usize = 1024;

pub(crate) type Rgb = [u8; 3];
type Rgba = [u8; 4];

/// The pixel for each look of a cell, at each step from the lowest value to the highest.
pub(crate) struct HeatScale {
    ramp: Vec<Rgb>,
    /// `STEPS` pixels for each look, in the order in which the looks were added.
    pixels: Vec<Rgba>,
}

impl HeatScale {
    /// A skewed scale follows the cube root, and so spends most of its colours on low values.
    pub(crate) fn new([low, middle, high]: [Rgb; 3], is_skewed: bool) -> Self {
        #[allow(clippy::cast_precision_loss, reason = "there are few steps")]
        let colour = |step| {
            let share = step as f64 / (STEPS - 1) as f64;
            let along = 2.0 * if is_skewed { cube_root(share) } else { share };
            if along < 1.0 { mix(low, middle, along) } else { mix(middle, high, along - 1.0) }
        };
        Self { ramp: (0..STEPS).map(colour).collect(), pixels: Vec::new() }
    }

    /// Adds a look that has this `colour`, or else the colour of its cell's value.
    pub(crate) fn add_look(&mut self, colour: Option<Rgb>, opacity: u8) {
        for &of_value in &self.ramp {
            let [red, green, blue] = colour.unwrap_or(of_value);
            self.pixels.push([red, green, blue, opacity]);
        }
    }

    /// One pixel for each cell. A value outside `range` has the colour of the nearer end.
    #[allow(
        clippy::cast_precision_loss,
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the cast saturates, and takes NaN, a cell with no value, to the first step"
    )]
    pub(crate) fn pixels(
        &self,
        values: &[f64],
        looks: &[u8],
        range: RangeInclusive<f64>,
    ) -> Vec<Rgba> {
        let (low, high) = range.into_inner();
        let steps_per_unit = (STEPS - 1) as f64 / (high - low).max(1.0);
        let mut pixels = vec![[0; 4]; values.len()];
        for index in 0..pixels.len() {
            let step = (((values[index] - low) * steps_per_unit) as usize).min(STEPS - 1);
            pixels[index] = self.pixels[usize::from(looks[index]) * STEPS + step];
        }
        pixels
    }
}

/// Of a number from 0 to 1, by Newton's method. `f64::cbrt` would add 1 KB to a first visit.
fn cube_root(number: f64) -> f64 {
    (0..40).fold(1.0, |root, _| (2.0 * root + number / (root * root)) / 3.0)
}

/// The colour that lies `share` of the way between two.
#[allow(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is between two bytes"
)]
fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    std::array::from_fn(|channel| {
        let (from, to) = (f64::from(from[channel]), f64::from(to[channel]));
        (from + (to - from) * share + 0.5) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reds(is_skewed: bool, values: &[f64]) -> Vec<u8> {
        let mut scale = HeatScale::new([[0; 3], [100; 3], [200; 3]], is_skewed);
        scale.add_look(None, 255);
        scale
            .pixels(values, &vec![0; values.len()], 0.0..=80.0)
            .iter()
            .map(|pixel| pixel[0])
            .collect()
    }

    #[test]
    fn values_run_along_the_ramp_and_stop_at_its_ends() {
        assert_eq!(reds(false, &[-1e12, 0.0, 20.0, 40.0, 80.0, 1e12]), [0, 0, 50, 100, 200, 200]);
        assert_eq!(reds(true, &[0.0, 10.0, 80.0]), [0, 100, 200]);
    }

    #[test]
    fn a_look_has_its_opacity_and_may_have_one_colour() {
        let mut scale = HeatScale::new([[0; 3], [100; 3], [200; 3]], false);
        scale.add_look(None, 80);
        scale.add_look(Some([1, 2, 3]), 255);
        let pixels = scale.pixels(&[9.0, 9.0, f64::NAN], &[0, 1, 1], 0.0..=9.0);
        assert_eq!(pixels, [[200, 200, 200, 80], [1, 2, 3, 255], [1, 2, 3, 255]]);
    }
}
