import Glibc

/// The measurements that need no compositor, a `name<TAB>value` line each. `scripts/bench` runs it.
@main
@MainActor
enum Benchmarks {
    static func main() {
        let recordings = Array(CommandLine.arguments.dropFirst())
        do {
            let figures =
                try recordings.isEmpty
                ? strokeGrowth() + crowdedView() + crowds() + largeDrawings() + longTexts() + longTables()
                    + longCollections()
                    + constraints() + equalStacks() + logs()
                : predictionErrors(in: recordings)
            for (name, value) in figures { print("\(name)\t\(value)") }
        } catch {
            print(error)
            exit(1)
        }
    }
}

typealias Figures = [(name: String, value: Double)]

func milliseconds(_ work: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(work) / .milliseconds(1)
}

extension [Double] {
    func quantile(_ share: Double) -> Double {
        isEmpty ? .nan : sorted()[Swift.min(count - 1, Int(Double(count) * share))]
    }
}
