/** The judge's {@code Main}, and joining it with the sources that it needs into one file. */
package pushingboxes.submission;
