/** Phrasing, quoting and XML that any package may use. It knows nothing of mazes. */
package pushingboxes.text;
