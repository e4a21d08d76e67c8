/** The pipeline from parser to solver to formatter, and the threads behind it. */
package pushingboxes.batch;
