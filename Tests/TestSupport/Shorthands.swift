@_exported import FingertipTesting

package func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

package func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

// Equal to within a thousandth. `#expect` misreads the precedence of an operator of our own, so this one is reused.

package func ~= (a: Double, b: Double) -> Bool { abs(a - b) < 1e-3 }
package func ~= (a: CGPoint, b: CGPoint) -> Bool { a.x ~= b.x && a.y ~= b.y }
package func ~= (a: CGRect, b: CGRect) -> Bool { a.origin ~= b.origin && a.width ~= b.width && a.height ~= b.height }

extension TestScreen {
    /// A small black screen with these views on it.
    package convenience init(_ views: UIView..., scale: CGFloat = 1) {
        let root = UIView()
        root.backgroundColor = .black
        self.init(view: root, size: CGSize(width: 400, height: 300), scale: scale)
        for view in views { root.addSubview(view) }
    }

    package var root: UIView { window.subviews[0] }
}

extension UIView {
    package convenience init(_ frame: CGRect, color: UIColor) {
        self.init(frame: frame)
        backgroundColor = color
    }

    package func holding(_ views: UIView...) -> Self {
        for view in views { addSubview(view) }
        return self
    }
}

extension SeededRandom {
    package mutating func below(_ count: Int) -> Int { Int.random(in: 0..<count, using: &self) }
    package mutating func number(_ range: ClosedRange<Double>) -> Double { Double.random(in: range, using: &self) }
    package mutating func chance(_ odds: Double) -> Bool { number(0...1) < odds }

}

/// Returns the error of a type that a closure throws, or else nil. Swift 6.0's `#expect(throws:)` returns nothing.
package func thrown<Failure: Error>(_: Failure.Type, by body: () throws -> Void) -> Failure? {
    do {
        try body()
        return nil
    } catch {
        return error as? Failure
    }
}
