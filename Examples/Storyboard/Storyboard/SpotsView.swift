import UIKit

/// Shows a spot under each finger.
final class SpotsView: UIView {
    @IBInspectable var diameter: CGFloat = 44
    @IBInspectable var color: UIColor = .gray

    private var spots: [UITouch: UIView] = [:]

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches {
            let spot = UIView(frame: CGRect(x: 0, y: 0, width: diameter, height: diameter))
            spot.center = touch.location(in: self)
            spot.backgroundColor = color
            spot.layer.cornerRadius = diameter / 2
            spot.isUserInteractionEnabled = false
            addSubview(spot)
            spots[touch] = spot
        }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { spots[touch]?.center = touch.location(in: self) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for spot in touches.compactMap({ spots.removeValue(forKey: $0) }) {
            UIView.animate(
                withDuration: 0.3, animations: { spot.alpha = 0 }, completion: { _ in spot.removeFromSuperview() })
        }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { touchesEnded(touches, with: event) }
}
