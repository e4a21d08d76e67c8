package pushingboxes.judge;

import java.util.Optional;

/**
 * One block of an output, replayed in its maze and judged.
 *
 * @param text the line that holds the answer, or as much of it as the reader keeps
 * @param played the letters of that text that were played: the legal ones, and the first illegal
 *     one
 * @param letters how many letters of moves the whole line starts with
 * @param shared how many of those are the same as ours, from the start
 * @param lost whether its fault leaves later blocks unmatched to their mazes
 */
public record Answer(
    String text, String played, long letters, int shared, Optional<Fault> fault, boolean lost) {}
