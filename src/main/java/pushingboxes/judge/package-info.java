/**
 * Judging an output against the best answers, and an input against the judge's format. It is given
 * the best answers, and so never calls the engine.
 */
package pushingboxes.judge;
