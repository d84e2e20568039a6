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

/// SplitMix64.
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9e37_79b9_7f4a_7c15
        let mixed = (state ^ state >> 30) &* 0xbf58_476d_1ce4_e5b9
        let again = (mixed ^ mixed >> 27) &* 0x94d0_49bb_1331_11eb
        return again ^ again >> 31
    }

    package mutating func below(_ count: Int) -> Int { Int.random(in: 0..<count, using: &self) }
    package mutating func number(_ range: ClosedRange<Double>) -> Double { Double.random(in: range, using: &self) }
    package mutating func chance(_ odds: Double) -> Bool { number(0...1) < odds }
    package mutating func pick<Element>(_ elements: [Element]) -> Element { elements[below(elements.count)] }
}
