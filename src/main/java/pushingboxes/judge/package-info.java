/** Judging an output against the best answers. It is given those, and so never calls the engine. */
package pushingboxes.judge;
