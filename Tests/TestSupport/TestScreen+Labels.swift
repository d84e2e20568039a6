// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import Fingertip
import FingertipPosix
import FingertipTesting

extension TestScreen {
    /// All that a screen reader would read out, in its order.
    package var labels: [String] { accessibilityElements.compactMap(\.accessibilityLabel) }

    /// Taps what has a label, and waits for whatever that starts.
    package func tap(_ label: String) {
        guard let view = view(labeled: label) else {
            return Program.warn("nothing is labelled '\(label)' among \(labels)")
        }
        tap(view)
        settle()
    }

    /// In the window's coordinates, or null if nothing has the label.
    package func frame(of label: String) -> CGRect {
        view(labeled: label).map { $0.convert($0.bounds, to: nil) } ?? .null
    }

    /// Where the screen has a colour.
    package func box(of color: UIColor) -> CGRect { screenshot().box { $0.isNear(color) } }

    /// Drags and lets go without any speed.
    package func slide(from start: CGPoint, to end: CGPoint, after hold: TimeInterval = 0) {
        let finger = touch(at: start)
        wait(hold)
        finger.move(to: end, over: 0.3)
        wait(0.3)
        finger.lift()
        settle()
    }
}

extension UIImage {
    package static func solid(_ color: UIColor, _ width: CGFloat = 10, _ height: CGFloat = 10) -> UIImage {
        drawn(width, height) {
            $0.setFillColor(color.cgColor)
            $0.fill(rect(0, 0, width, height))
        }
    }
}
