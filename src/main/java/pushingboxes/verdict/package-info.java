/** The one verdict on a run of a program, and the one report of a failure, for test and stress. */
package pushingboxes.verdict;
