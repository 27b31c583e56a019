// Constants, widths and conversions.

type Direction int8

const (
	Right Direction = iota + 1
	Down
	_
	Left
)
const wall, half = int(^uint(0) >> 1), 1 / 2.0
const big = 1 << 100

func calculateMinimumHP(dungeon [][]int) int {
	room := dungeon[0][0]
	fmt.Println(Right, Down, Left, wall, half, big>>98, 7/2, -7%3, 0.1+0.2, 'a'+1, 0x1F, 0o17, 017, 0b11, 1_000)
	fmt.Println(math.MaxInt32-room, math.MaxInt64-room, math.MinInt+room, int32(math.MaxInt32)-int32(room))
	var modulus int = 1e9 + 7
	infinity := 1e9
	fmt.Println(modulus, infinity, infinity/1e4, float32(infinity)/3, math.MaxFloat64, len("héllo"))
	fmt.Println(uint8(room), uint64(room), int8(room*100), room>>1, uint32(room)>>1, room&^5, ^room, room/-2)
	count := uint(7)
	var narrow int8 = 1 << count
	fmt.Println(narrow, 1<<count, uint8(1<<count)<<1, narrow>>70, 1<<(count*10), narrow&(3<<count))
	fmt.Println(int(math.Inf(1)), int(math.Min(float64(wall), 1e30)), int32(infinity*10), uint64(infinity*1e10))
	fmt.Println(math.Max(1, float64(room)), math.Abs(float64(room)), math.Floor(-2.5), math.Ceil(2.1), math.Round(2.5))
	fmt.Println(int(math.Pow(2, 31)), math.Sqrt(2), math.IsInf(math.Inf(-1), -1), min(3, room, 1), max(1, 2.5))
	fmt.Println(float32(19974.5625), float32(3008100.25), 1<<50+0.25)
	return max(room, -room)
}
