import FingertipTestSupport
import Testing

@Test func aNegativeSizeExtendsUpAndLeft() {
    #expect(rect(10, 10, -4, -6).standardized == rect(6, 4, 4, 6))
    #expect(rect(10, 10, -4, -6).contains(point(7, 5)))
}

@Test func rectanglesThatDoNotMeetIntersectInNull() {
    #expect(rect(0, 0, 5, 5).intersection(rect(6, 0, 5, 5)).isNull)
    #expect(rect(0, 0, 5, 5).intersection(.null).isNull)
    #expect(CGRect.null.union(rect(1, 2, 3, 4)) == rect(1, 2, 3, 4))
    #expect(rect(0, 0, 4, 4).insetBy(dx: 3, dy: 0).isNull)
}

@Test func aPositiveAngleTurnsClockwiseOnTheScreen() {
    #expect(point(1, 0).applying(CGAffineTransform(rotationAngle: .pi / 2)) ~= point(0, 1))
    #expect(rect(0, 0, 4, 2).applying(CGAffineTransform(rotationAngle: .pi / 2)) ~= rect(-2, 0, 2, 4))
}

@Test func translatedByActsBeforeTheTransform() {
    #expect(CGPoint.zero.applying(CGAffineTransform(scaleX: 2, y: 2).translatedBy(x: 3, y: 4)) == point(6, 8))
}

@Test func invertingUndoesATransformAndLeavesAFlatOne() {
    let transform = CGAffineTransform(a: 2, b: 1, c: -1, d: 3, tx: 5, ty: -7)
    #expect(point(3, 4).applying(transform).applying(transform.inverted()) ~= point(3, 4))
    #expect(CGAffineTransform(scaleX: 0, y: 1).inverted() == CGAffineTransform(scaleX: 0, y: 1))
}
