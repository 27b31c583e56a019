class Solution {
    static final int INF = (int) 1e9;

    public int calculateMinimumHP(int[][] dungeon) {
        int max = Integer.MAX_VALUE, room = dungeon[0][0];
        System.out.println((max - room) + " " + (max + 1L) + " " + (-2147483648 / (room + 1)) + " " + INF * 3);
        System.out.println(-7 / 2 + " " + -7 % 2 + " " + 7.0 / room + " " + 1e10 + " " + 0.1f + " " + 100.0 / 3);
        System.out.println((room >> 1) + " " + (room >>> 1) + " " + (1 << 33) + " " + (1L << 33) + " " + (-1L >>> 60));
        System.out.println(0x3f3f3f3f + " " + 0xFFFFFFFF + " " + 017 + " " + 0b101 + " " + 1_000L + " " + ~room);
        byte small = 127;
        small++;
        short medium = (short) 70000;
        char letter = 'a';
        letter += 2;
        room *= 1.75;
        System.out.println(small + " " + medium + " " + letter + " " + (letter + 1) + " " + room);
        System.out.println((int) 1e20 + " " + (long) -1e30 + " " + (int) (0.0 / 0) + " " + (byte) 300.7 + " " + 1 / 0.0);
        System.out.println(Math.abs(Integer.MIN_VALUE) + " " + Math.max(1, 2L) + " " + Math.min(0.0, -0.0));
        System.out.println(Math.round(-2.5) + " " + Math.ceil(2.1) + " " + (int) Math.pow(2, 31) + " " + Math.sqrt(16));
        System.out.println((room < 0 ? 1 : 2.0) + " " + (room < 0 ? 'x' : 0) + " " + (room < 0 | max < 0) + (true ^ true));
        // It's a subtraction, though it looks like a cast.
        System.out.println("(a)-b " + (2 * (dungeon.length) - 1 * 5) + " " + ((max & room) + 1) + " " + (long) -max);
        System.out.println(Math.floorMod(-7, 3) + " " + Math.floorDiv(7L, room) + " " + Math.floorMod(6, room) + Integer.signum(room));
        int i = 0;
        int[] order = {10, 20, 30};
        order[i++] = i++ + order[i];
        i = i++ + ++i;
        i += i = 2;
        System.out.printf("%d %3d|%-4s|%05d %.2f %.1f %b %c%n", i, order[0], "é", -42, 2.675, 0.25, false, 'z');
        return Integer.parseInt("-12") + Integer.compare(3, 4) + Long.valueOf(20).intValue();
    }
}
