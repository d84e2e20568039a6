/// How a video lies in a layer.
public struct AVLayerVideoGravity: Hashable, RawRepresentable, Sendable {
    /// The name as text.
    public let rawValue: String

    /// Makes one from its text.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Stretched; scaled to fit; scaled to fill.
    public static let resize = Self(rawValue: "AVLayerVideoGravityResize"),
        resizeAspect = Self(rawValue: "AVLayerVideoGravityResizeAspect"),
        resizeAspectFill = Self(rawValue: "AVLayerVideoGravityResizeAspectFill")
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the largest rectangle of a shape that fits in the middle of another.
public func AVMakeRect(aspectRatio: CGSize, insideRect boundingRect: CGRect) -> CGRect {
    Gravity.fit.rect(for: aspectRatio, in: boundingRect)
}

/// Shows a player's pictures. They are the contents of an ordinary layer, which can be clipped, faded, turned and covered.
open class AVPlayerLayer: CALayer {
    private static let keys: Void = ClassDescription.extend(AVPlayerLayer.self) {
        $0.add(properties: [
            "isReadyForDisplay": \AVPlayerLayer.isReadyForDisplay, "videoRect": \AVPlayerLayer.videoRect,
            "player": \AVPlayerLayer.player,
        ])
    }

    /// Whose pictures it shows.
    open var player: AVPlayer? {
        didSet {
            oldValue?.layers.removeAll { $0() == nil || $0() === self }
            followPlayer()
            announceChange()
        }
    }

    /// How they lie in its bounds.
    open var videoGravity = AVLayerVideoGravity.resizeAspect {
        didSet {
            contentsGravity = [.resize: .resize, .resizeAspectFill: .resizeAspectFill][videoGravity] ?? .resizeAspect
        }
    }

    /// Whether it has a picture.
    open private(set) var isReadyForDisplay = false {
        didSet {
            announceChange()
        }
    }

    /// Makes a layer with no player.
    public required init() {
        super.init()
        Self.keys
        contentsGravity = .resizeAspect
        masksToBounds = true
    }

    /// Makes a layer with the values of another.
    public override init(layer: Any) { super.init(layer: layer) }

    /// Makes a layer for a player.
    public convenience init(player: AVPlayer?) {
        self.init()
        self.player = player
        followPlayer()
    }

    /// The part of its bounds that the picture covers.
    open var videoRect: CGRect {
        guard let size = player?.currentItem?.presentationSize, size != .zero else { return .zero }
        return videoGravity == .resizeAspect ? AVMakeRect(aspectRatio: size, insideRect: bounds) : bounds
    }

    /// One frame does not fade into the next.
    open override func action(forKey event: String) -> (any CAAction)? {
        event == "contents" ? nil : super.action(forKey: event)
    }

    private func followPlayer() {
        player?.layers.append { [weak self] in self }
        show(player?.currentItem?.picture)
    }

    func show(_ picture: CGImage?) {
        Transaction.withoutAnimation { contents = picture }
        if isReadyForDisplay != (picture != nil) { isReadyForDisplay.toggle() }
    }
}
