/** Running another program under a time limit, for {@code test} and {@code stress}. */
package pushingboxes.run;
