import java.util.*;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int[] first = {1, 2}, twin = {1, 2};
        LinkedList<int[]> pairs = new LinkedList<>(List.of(twin, first, first));
        System.out.println(pairs.remove(first) + " " + pairs.remove(new int[] {1, 2}) + " " + (pairs.get(0) == twin));
        List<Integer> needs = new ArrayList<>(List.of(2, 0, 1, 0));
        System.out.println(needs.remove(Integer.valueOf(0)) + " " + needs.remove(0) + " " + needs);
        LinkedList<Integer> line = new LinkedList<>(List.of(7, 2, 7, 3));
        System.out.println(line.contains(line.pollLast()) + " " + line.remove(line.pollLast()) + " " + line);
        return pairs.size();
    }
}
