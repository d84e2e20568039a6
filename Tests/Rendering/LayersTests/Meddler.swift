import FingertipTestSupport

/// A view whose drawing depends only on its state, so that a partial redraw and a whole one agree.
private final class DotView: UIView {
    var dots: [CGRect] = []

    override func draw(_ rect: CGRect) {
        UIColor.orange.setFill()
        for dot in dots { UIGraphicsGetCurrentContext()?.fillEllipse(in: dot) }
    }
}

private final class GradientView: UIView {
    override class var layerClass: AnyClass { CAGradientLayer.self }
}

private final class ReplicatorView: UIView {
    override class var layerClass: AnyClass { CAReplicatorLayer.self }
}

/// What a performance dwells on.
enum Theme: CaseIterable {
    case plainViews
    /// Masks, perspective, flattening, replicas and blurs.
    case effects
    /// A large, costly panel that scrolls, moves and fades, so that its pixels are kept.
    case scrolling
    /// Cards that scroll under a bar, so that the picture slides in its memory.
    case list
    /// The same, sideways and aslant.
    case pages
    /// The same over a picture that stays, so that what the cards leave as it was is not painted.
    case glass

    var hasCards: Bool { [.list, .pages, .glass].contains(self) }
    var scrolls: Bool { self == .scrolling || hasCards }
}

@MainActor
struct Meddler {
    var random: SeededRandom
    let root: UIView
    let theme: Theme
    /// Taking a picture of a view fills its caches.
    let takesPictures: Bool
    var views: [UIView] = []
    let panel = UIScrollView(frame: rect(10, 6, 320, 240))

    mutating func frame() -> CGRect {
        let reach: CGFloat = theme.scrolls ? 3 : 1
        let frame = rect(
            reach * random.number(-20...130), reach * random.number(-20...90), random.number(0...70),
            random.number(0...70))
        return random.chance(0.5) ? frame.integral : frame
    }

    mutating func color() -> UIColor {
        UIColor(hue: random.number(0...1), saturation: 1, brightness: 1, alpha: random.pick([1, 1, 0.5, 0]))
    }

    func picture() -> UIImageView {
        UIImageView(
            image: UIGraphicsImageRenderer(size: CGSize(width: 30, height: 20)).image { $0.fill(rect(0, 0, 20, 12)) })
    }

    mutating func addPanel() {
        panel.contentSize = CGSize(width: 700, height: 900)
        panel.backgroundColor = random.pick([.brown, .brown, nil])
        panel.layer.cornerRadius = random.pick([0, 0, 14])
        root.addSubview(panel)
        if theme == .list { addCards() } else { addWallpaper() }
        guard theme == .glass else { return }
        let ground = picture()
        ground.frame = root.bounds
        root.insertSubview(ground, at: 0)
        panel.backgroundColor = nil
    }

    mutating func addWallpaper() {
        let wallpaper = picture()
        wallpaper.frame = rect(0, 0, 700, 900)
        panel.addSubview(wallpaper)
        for _ in 0..<12 { addView() }
    }

    mutating func addCards() {
        for index in 0..<22 {
            let card = UIView(frame: rect(8, 40 * CGFloat(index), 300, 34))
            card.backgroundColor = random.pick([.gray, .gray, color()])
            if theme == .glass { card.backgroundColor = UIColor(white: 0, alpha: 0.6) }
            card.layer.cornerRadius = random.pick([0, 6])
            card.layer.borderWidth = random.pick([0, 0, 1])
            card.clipsToBounds = random.chance(0.3)
            let icon = picture()
            icon.frame = rect(4, 4, 39, 26)
            let label = UILabel(frame: rect(50, 4, 90, 26))
            label.text = "Ink \(index)"
            card.addSubview(icon)
            card.addSubview(label)
            panel.addSubview(card)
            views.append(random.pick([card, icon, label]))
        }
        let bar = UILabel(frame: rect(0, 0, 340, 20))
        bar.text = "Inks"
        bar.backgroundColor = random.pick([.gray, color()])
        root.addSubview(bar)
    }

    mutating func addView() {
        let label = UILabel()
        label.text = "Ink"
        var kinds = [UIView(), UIView(), label, DotView(), picture()]
        if theme == .effects {
            kinds += [GradientView(), ReplicatorView(), UIVisualEffectView(effect: UIBlurEffect(style: .light))]
        }
        let view = random.pick(kinds)
        view.frame = frame()
        view.backgroundColor = view is UIVisualEffectView ? nil : color()
        (view.layer as? CAGradientLayer)?.colors = [color().cgColor, color().cgColor]
        if let replicator = view.layer as? CAReplicatorLayer {
            replicator.instanceCount = 2
            replicator.instanceTransform = CATransform3DMakeRotation(1, 0, 0, 1)
            replicator.instanceDelay = 0.02
            replicator.instanceAlphaOffset = -0.3
        }
        let places = theme.scrolls ? [root] + Array(repeating: panel, count: 12) : [root, root]
        // A blur in a flattened layer keeps the picture that it had, which a twin cannot know.
        (view is UIVisualEffectView ? root : random.pick(places + views)).addSubview(view)
        if !(view is UIVisualEffectView) { views.append(view) }
    }

    mutating func change(_ view: UIView) {
        switch random.below(theme == .effects ? 26 : 16) {
        case 0: view.frame = frame()
        case 1: view.center = frame().origin
        case 2:
            view.transform = random.pick([
                .identity, .init(rotationAngle: random.number(0...7)), .init(scaleX: random.number(-2...2), y: 0.7),
            ])
        case 3: view.backgroundColor = color()
        case 4: view.alpha = random.pick([1, 1, 0.6, 0])
        case 5: view.isHidden = random.chance(0.3)
        case 6: view.clipsToBounds.toggle()
        case 7: view.layer.cornerRadius = random.pick([0, 5, 40])
        case 8: view.layer.borderWidth = random.pick([0, 0.5, 3])
        case 9: view.superview?.bringSubviewToFront(view)
        case 10: view.removeFromSuperview()
        case 11:
            if case let parent = random.pick([root] + views), !parent.isDescendant(of: view) {
                parent.insertSubview(view, at: 0)
            }
        case 12:
            view.bounds.origin = point(random.number(-9...9), 0)
            // As in UIKit, what a view drew stays where it is until the view draws again.
            view.setNeedsDisplay()
        case 13: view.layer.shadowOpacity = random.pick([0, 0.8])
        case 14: view.layer.anchorPoint = point(random.number(0...1), 0)
        case 15:
            guard takesPictures else { break }
            _ = UIGraphicsImageRenderer(bounds: view.bounds).image { view.layer.render(in: $0.cgContext) }
        default: changeEffect(of: view.layer)
        }
        guard let view = view as? DotView else { return }
        view.dots.append(rect(random.number(0...40), random.number(0...40), 9, 9))
        view.setNeedsDisplay(view.dots[view.dots.count - 1])
    }

    mutating func changeEffect(of layer: CALayer) {
        var perspective = CATransform3DIdentity
        perspective.m34 = -1 / 100
        switch random.below(9) {
        case 0, 1:
            let mask = CAShapeLayer()
            mask.path = CGPath(ellipseIn: rect(0, 0, 50, 40), transform: nil)
            layer.mask = random.chance(0.8) ? mask : nil
        case 2: layer.mask?.position = point(random.number(-20...20), random.number(-20...20))
        case 3: layer.zPosition = random.pick([0, -1, 5])
        case 4:
            layer.transform = CATransform3DRotate(
                random.pick([perspective, CATransform3DIdentity]), random.number(0...3), 0.3, 1, 0)
        case 5: layer.sublayerTransform = random.pick([perspective, CATransform3DIdentity])
        case 6: layer.shouldRasterize.toggle()
        case 7:
            layer.cornerRadius = 12
            layer.cornerCurve = random.pick([.circular, .continuous])
            layer.maskedCorners = CACornerMask(rawValue: UInt(random.below(16)))
        default:
            let wobble = CABasicAnimation(
                keyPath: random.pick(["position.x", "cornerRadius", "shadowRadius", "borderWidth"]))
            wobble.fromValue = 2
            wobble.toValue = 9
            wobble.duration = 0.1
            layer.add(wobble, forKey: nil)
        }
    }

    mutating func movePanel() {
        switch random.below(10) {
        case 0: panel.frame.origin = point(random.number(-30...30), random.number(-30...30))
        case 1: panel.alpha = random.pick([1, 0.7])
        default: panel.contentOffset = point(random.pick([0, 0, 0, random.number(0...300)]), random.number(0...120))
        }
    }

    mutating func scrollList() {
        let distance = random.pick([random.number(-9...12), random.number(-9...12).rounded(), -24, 24])
        if theme == .pages {
            panel.contentOffset.x = (panel.contentOffset.x + distance).clamped(to: -60...60)
            guard random.chance(0.2) else { return }
        }
        panel.contentOffset.y = (panel.contentOffset.y + (theme == .glass ? distance / 4 : distance)).clamped(
            to: -30...660)
    }

    mutating func step() {
        if theme.scrolls, panel.superview == nil { return addPanel() }
        if theme == .scrolling, random.chance(0.7) { return movePanel() }
        if theme.hasCards, random.chance(0.85) { return scrollList() }
        if views.count < 4 || random.chance(0.15) { return addView() }
        let view = random.pick(views)
        if let label = view as? UILabel, random.chance(0.6) {
            label.text = random.pick(["", "I", "Ink", "Inky gaps"])
        } else if random.chance(0.2) {
            UIView.animate(withDuration: 0.1) { change(view) }
        } else {
            change(view)
        }
    }
}
