import FingertipTestSupport
import Testing

private func history(_ xs: [CGFloat], interval: TimeInterval = 0.008) -> MotionHistory {
    var history = MotionHistory()
    for (index, x) in xs.enumerated() { history.add(point(x, 0), at: Double(index) * interval) }
    return history
}

@Test func velocityIsFittedOverTheLastTenthOfASecondAndIsZeroAfterAPause() {
    let moving = history([500, -500, 0, 10, 20, 30, 40, 50], interval: 0.02)
    #expect(moving.velocity(at: 0.14) ~= point(500, 0))
    #expect(moving.velocity(at: 0.3) == .zero)
}

@Test func aSteadyFingerIsPredictedExactly() throws {
    #expect(try #require(history([0, 8, 16, 24, 32]).predictedPlace(after: 0.016)) ~= point(48, 0))
}

@Test func aFingerThatStopsOrTurnsBackIsNotPredicted() {
    #expect(history([0, 8, 16, 24, 24]).predictedPlace(after: 0.016) == nil)
    #expect(history([0, 8, 16, 24, 20]).predictedPlace(after: 0.016) == nil)
}

@Test func aSlowingFingerIsPredictedShortOfItsLatestSpeed() throws {
    let guess = try #require(history([0, 16, 28, 36, 40]).predictedPlace(after: 0.016))
    #expect(guess.x > 40)
    #expect(guess.x < 46)
}
