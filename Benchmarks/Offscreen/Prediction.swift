import FingertipRecordings
import FingertipTesting

/// How far `predictedTouches(for:)`, and so paint's predicted tip, is from where real fingers are when the frame is
/// shown, beside how far the last sample is. Distances are in points of a screen 1280 wide.
func predictionErrors(in paths: [String]) throws -> Figures {
    let strokes = try paths.flatMap(strokes)
    return [8, 16, 24, 32].flatMap { lead in
        predictionErrors(of: strokes, lead: Double(lead) / 1000).map { ("\(lead) ms ahead: \($0.name)", $0.value) }
    }
}

private func predictionErrors(of strokes: [[Sample]], lead: TimeInterval) -> Figures {
    var predicted: [Double] = []
    var unpredicted: [Double] = []
    var excess: [Double] = []
    for stroke in strokes {
        var history = MotionHistory()
        for sample in stroke {
            history.add(sample.location, at: sample.time)
            guard let truth = place(in: stroke, at: sample.time + lead) else { break }
            let guess = history.predictedPlace(after: lead) ?? sample.location
            predicted.append(guess.distance(to: truth))
            unpredicted.append(sample.location.distance(to: truth))
            excess.append(max(0, guess.distance(to: sample.location) - truth.distance(to: sample.location)))
        }
    }
    var figures: Figures = [("samples", Double(predicted.count))]
    for (name, errors) in [
        ("error without prediction", unpredicted), ("error with prediction", predicted), ("overshoot", excess),
    ] {
        figures.append(("\(name), mean", errors.reduce(0, +) / Double(errors.count)))
        figures.append(("\(name), 99th percentile", errors.quantile(0.99)))
    }
    return figures
}

private func strokes(in path: String) throws -> [[Sample]] {
    let recording = try Recording(path: path)
    var strokes: [Contact: [Sample]] = [:]
    while let entry = try recording.next() {
        guard case .input(let frame) = entry else { continue }
        let scale = 1280 / recording.size.width
        for change in frame.applying(.init(scaleX: scale, y: scale), delay: 0).changes {
            strokes[change.contact, default: []].append(change.sample)
        }
    }
    return Array(strokes.values)
}

private func place(in stroke: [Sample], at time: TimeInterval) -> CGPoint? {
    guard let index = stroke.firstIndex(where: { $0.time >= time }), index > 0 else { return nil }
    let before = stroke[index - 1]
    let after = stroke[index]
    return before.location + (after.location - before.location) * ((time - before.time) / (after.time - before.time))
}
