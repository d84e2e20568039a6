import Fingertip
import FingertipRecordings

/// A grid whose cells turn green as they are touched.
final class CoverageView: UIView {
    private static let touchedColor = CGColor(red: 0.1, green: 0.3, blue: 0.2, alpha: 1)

    var coverage = Coverage(of: .zero, cellSide: 1) {
        didSet {
            let isNewGrid =
                coverage.frame(ofCell: 0) != oldValue.frame(ofCell: 0)
                || coverage.isTouched.count != layer.sublayers?.count
            if isNewGrid { layer.sublayers = coverage.isTouched.indices.map(makeCell) }
            guard isNewGrid || coverage.isTouched != oldValue.isTouched else { return }
            for (cell, isTouched) in zip(layer.sublayers ?? [], coverage.isTouched) {
                cell.backgroundColor = isTouched ? Self.touchedColor : UIColor.panel.cgColor
            }
        }
    }

    private func makeCell(_ index: Int) -> CALayer {
        let cell = StillLayer()
        cell.frame = coverage.frame(ofCell: index).insetBy(dx: 1, dy: 1)
        return cell
    }
}
