package library_math

const (
	MaxInt8, MinInt8, MaxUint8    = 1<<7 - 1, -1 << 7, 1<<8 - 1
	MaxInt16, MinInt16, MaxUint16 = 1<<15 - 1, -1 << 15, 1<<16 - 1
	MaxInt32, MinInt32, MaxUint32 = 1<<31 - 1, -1 << 31, 1<<32 - 1
	MaxInt64, MinInt64, MaxUint64 = 1<<63 - 1, -1 << 63, 1<<64 - 1
	MaxInt, MinInt, MaxUint       = MaxInt64, MinInt64, MaxUint64

	MaxFloat32 = 3.4028234663852886e38
	MaxFloat64 = 1.7976931348623157e308
)

func Inf(sign int) float64 {
	zero := 0.0
	if sign < 0 {
		return -1 / zero
	}
	return 1 / zero
}

func IsInf(x float64, sign int) bool {
	return sign >= 0 && x == Inf(1) || sign <= 0 && x == Inf(-1)
}
