import FingertipTestSupport
import Testing

/// The figures are from traces that the openuikit project recorded on iOS 26.1; see docs/scrolling.md.
@MainActor struct MeasuredPhysicsTests {
    let list = List(size: CGSize(width: 393, height: 852), height: 40000, offset: 5000)

    /// Returns the offset after each step, and leaves the time at the lift.
    @discardableResult
    func drag(steps: Int, of step: CGFloat, interval: TimeInterval = 0.008, rest: TimeInterval = 0) -> [CGFloat] {
        let start: CGFloat = step > 0 ? 792 : 120
        let finger = list.screen.touch(at: point(196.5, start))
        let offsets = (1...steps).map { index in
            list.screen.wait(interval)
            finger.move(to: point(196.5, start - step * CGFloat(index)))
            return list.offset
        }
        list.screen.wait(interval + rest)
        finger.lift()
        return offsets
    }

    func expectCourse(_ course: [(time: TimeInterval, offset: CGFloat)], within tolerance: CGFloat, end: TimeInterval)
        throws
    {
        let lift = list.screen.now
        for (time, offset) in course {
            list.screen.wait(lift + time - list.screen.now)
            #expect(abs(list.offset - offset) <= tolerance, "at \(time) s")
        }
        list.screen.settle()
        #expect(abs(try #require(list.restedAt) - lift - end) <= 0.1 * end)
    }

    @Test func aSlowDragLosesItsFirstTenPointsAndDoesNotCoast() {
        let offsets = drag(steps: 60, of: 3, interval: 0.016, rest: 0.3)
        list.screen.settle()
        #expect(zip(offsets, [5000, 5000, 5000, 5002, 5005]).allSatisfy { $0 ~= $1 })
        #expect(list.offset ~= 5170)
        #expect(list.calls == ["drag", "lift false"])
    }

    @Test func aGentleFlick() throws {
        #expect(try #require(drag(steps: 14, of: 6).last) ~= 5074)
        try expectCourse([(0.11, 5147.7), (0.51, 5313.3), (1.01, 5398.7)], within: 1.5, end: 2.16)
        #expect(abs(list.offset - 5443.3) < 1)
        #expect(abs(try #require(list.naturalTarget) - 5443.7) < 0.5)
    }

    @Test func aStrongFlick() throws {
        #expect(try #require(drag(steps: 14, of: 24).last) ~= 5326)
        try expectCourse([(0.102, 5601), (0.502, 6274.3), (1.002, 6621.3)], within: 3, end: 2.852)
        #expect(abs(list.offset - 6818) < 2)
        #expect(abs(try #require(list.naturalTarget) - 6819.7) < 0.5)
    }

    @Test func aFlickIntoTheEnd() throws {
        list.view.contentOffset.y = 38798
        #expect(try #require(drag(steps: 12, of: 25).last) ~= 39088)
        try expectCourse([(0.057, 39222), (0.107, 39248.3), (0.257, 39201), (0.457, 39159)], within: 2.5, end: 0.807)
        #expect(abs(list.farthest - 39148 - 100.3) < 1)
        #expect(list.offset == 39148)
        #expect(list.naturalTarget == 39148)
    }

    /// UIKit kept the speed that the finger had before it stood still; we do not.
    @Test(arguments: [0, 0.3]) func aPullPastTheTop(rest: TimeInterval) throws {
        list.view.contentOffset.y = 0
        let offsets = drag(steps: 120, of: -5, rest: rest)
        for (index, offset) in [(1, 0), (2, -2.7), (11, -26.7), (36, -86.3), (86, -183.3), (119, -235)] {
            #expect(abs(offsets[index] - offset) < 0.5)
        }
        let course = rest > 0 ? [] : [(0.057, -152), (0.124, -88.3), (0.274, -23.7)]
        try expectCourse(course, within: 1.5, end: 0.691)
        #expect(list.offset == 0)
    }
}
