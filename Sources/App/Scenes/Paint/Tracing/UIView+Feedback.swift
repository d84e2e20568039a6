import Fingertip
import FingertipPaintDocument
import Glibc

extension UIView {
    /// Shows a stroke that was not kept, and lets it fade.
    func showFading(_ stroke: Stroke, through viewport: Viewport) {
        let ghost = UIView(frame: viewport.shown(stroke.bounds).integral.intersection(bounds))
        guard let last = stroke.dabs.last, stroke.ink != .eraser, !ghost.frame.isEmpty else { return }
        let line = CAShapeLayer()
        line.frame = ghost.bounds
        line.bounds.origin = ghost.frame.origin
        line.path = .joining([stroke.dabs.map { viewport.shown($0.place) }.thinned(to: 2)])
        line.fillColor = nil
        line.strokeColor = stroke.ink.color.cgColor
        line.lineWidth = last.width * viewport.scale
        line.lineCap = .round
        line.lineJoin = .round
        ghost.layer.addSublayer(line)
        addSubview(ghost)
        UIView.animate(
            withDuration: 0.6, animations: { ghost.alpha = 0 }, completion: { _ in ghost.removeFromSuperview() })
    }

    /// Bursts a ring of coloured dots from a point.
    func celebrate(from center: CGPoint, radius: CGFloat) {
        for index in 0..<24 {
            let dot = UIView(frame: CGRect(x: center.x - 12, y: center.y - 12, width: 24, height: 24))
            dot.backgroundColor = UIColor(hue: CGFloat(index) / 24, saturation: 0.7, brightness: 1, alpha: 1)
            dot.layer.cornerRadius = 12
            dot.isUserInteractionEnabled = false
            addSubview(dot)
            let angle = CGFloat(index) * .pi / 12
            let distance = radius * (index.isMultiple(of: 2) ? 1 : 0.7)
            UIView.animate(withDuration: 0.8, options: .curveEaseOut) {
                dot.center = CGPoint(x: center.x + distance * cos(angle), y: center.y + distance * sin(angle))
            }
            UIView.animate(
                withDuration: 0.4, delay: 0.6, animations: { dot.alpha = 0 },
                completion: { _ in dot.removeFromSuperview() })
        }
    }
}
