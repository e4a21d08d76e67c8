/**
 * Searching for an input on which a program fails. {@link pushingboxes.stress.Stress} goes from
 * small inputs to large ones, and {@code Diagnosis} has the first failure shrunk.
 */
package pushingboxes.stress;
