/** The {@code test} command's work: finding cases in folders, judging each, and reporting. */
package pushingboxes.cases;
