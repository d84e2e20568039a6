import FingertipObjects

extension TouchReport {
    /// One JSON object. docs/recordings.md lists its members.
    public var json: String {
        let encoder = JSONEncoder()
        encoder.keyEncodingStrategy = .convertToSnakeCase
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        // Only a number that is not finite could fail, and `rounded` gives none.
        guard let data = try? encoder.encode(Document(self)) else {
            preconditionFailure("A report could not be encoded")
        }
        return String(decoding: data, as: UTF8.self)
    }
}

private struct Document: Encodable {
    struct Gap: Encodable { let length, time, x, y: Double }

    struct Suspect: Encodable {
        let kind: String
        let time, x, y: Double
    }

    struct Finding: Encodable {
        struct Area: Encodable { let x, y, width, height: Double }
        struct Setting: Encodable { let place, line: String }

        let kind, title, finding, advice: String
        let areas: [Area]
        let settings: [Setting]

        init(_ fault: Fault) {
            kind = fault.kind
            title = fault.title
            finding = fault.finding
            advice = fault.advice
            areas = fault.areas.map {
                Area(
                    x: rounded($0.minX, 1), y: rounded($0.minY, 1), width: rounded($0.width, 1),
                    height: rounded($0.height, 1))
            }
            settings = fault.settings.map { Setting(place: $0.place, line: $0.line) }
        }
    }

    /// Is written as null, where a plain optional would be left out.
    struct Nullable<Value: Encodable>: Encodable {
        let value: Value?

        func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
    }

    let version = 1
    let device: Nullable<String>
    let width, height, duration: Double
    let touches, maxSimultaneous, suspectCount: Int
    let reportRateHz: Nullable<Double>
    let longestGap: Nullable<Gap>
    let suspects: [Suspect]
    let notes: [String]
    let verdict: String
    let faults: [Finding]

    init(_ report: TouchReport) {
        let analysis = report.analysis
        device = Nullable(value: report.device)
        width = rounded(analysis.size.width, 0)
        height = rounded(analysis.size.height, 0)
        duration = rounded(analysis.duration, 6)
        touches = analysis.touchCount
        maxSimultaneous = analysis.mostAtOnce
        suspectCount = analysis.suspectCount
        reportRateHz = Nullable(value: analysis.reportRate.map { rounded($0, 1) })
        longestGap = Nullable(
            value: analysis.longestGap.map {
                Gap(
                    length: rounded($0.length, 6), time: rounded($0.time, 6), x: rounded($0.place.x, 1),
                    y: rounded($0.place.y, 1))
            })
        suspects = analysis.suspects.map {
            Suspect(
                kind: $0.kind.rawValue, time: rounded($0.time, 6), x: rounded($0.place.x, 1), y: rounded($0.place.y, 1))
        }
        notes = report.notes
        verdict = report.isFaulty ? "faulty" : "sound"
        faults = report.faults.map(Finding.init)
    }
}
