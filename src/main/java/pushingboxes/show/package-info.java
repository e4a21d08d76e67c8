/** Pictures of answers, as text and as SVG. Both draw a {@link pushingboxes.show.Story}. */
package pushingboxes.show;
