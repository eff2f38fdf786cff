package cardclash.lab.report;

import java.util.List;

/** A chart's scale, with round ticks around every interval. */
record Axis(double from, double step, int steps, Estimate sample) {
    static Axis over(List<Estimate> figures) {
        Estimate sample = figures.get(0);
        java.util.DoubleSummaryStatistics range = figures.stream()
                .flatMapToDouble(e ->
                        java.util.stream.DoubleStream.of(e.low(), e.value(), e.high(), e.difference() ? 0 : e.value()))
                .filter(Double::isFinite)
                .summaryStatistics();
        double rough = range.getMax() > range.getMin() ? (range.getMax() - range.getMin()) / 6 : 0.1;
        double unit = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : 2);
        double from = Math.floor(range.getMin() / step) * step;
        return new Axis(from, step, Math.max(1, (int) Math.ceil((range.getMax() - from) / step - 1e-9)), sample);
    }

    /** From 0 to 1. */
    double place(double value) {
        return Math.max(0, Math.min(1, (value - from) / (step * steps)));
    }

    String label(int tick) {
        double scale = sample.percent() ? 100 : 1;
        int places = (int) Math.max(0, Math.ceil(-Math.log10(step * scale) - 1e-9));
        double value = Math.rint(from / step + tick) * step * scale;
        return Figures.decimal(value, places, sample.difference() && value != 0)
                + (sample.percent() && !sample.difference() ? "%" : "");
    }
}
