/**
 * Parser to solver to sink: in order, on all cores, and in memory that does not grow with the
 * input.
 */
package pushingboxes.batch;
