/** Auto Battler's runs as snapshots. */
@NullMarked
package cardclash.auto.save;

import org.jspecify.annotations.NullMarked;
