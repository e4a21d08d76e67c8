/**
 * Searching for an input on which a program fails. {@link pushingboxes.stress.Stress} searches,
 * {@code Examiner} judges runs, {@code Diagnosis} has the gravest shrunk, and {@code Report} tells.
 */
package pushingboxes.stress;
