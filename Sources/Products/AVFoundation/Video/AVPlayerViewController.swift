/// Shows a video on black, with controls that a tap brings and takes away.
open class AVPlayerViewController: UIViewController {
    private final class Screen: UIView {
        override class var layerClass: AnyClass { AVPlayerLayer.self }
    }

    /// What it shows.
    open var player: AVPlayer? {
        didSet {
            videoLayer?.player = player
            controls.player = player
        }
    }

    /// Whether it has controls.
    open var showsPlaybackControls = true { didSet { controls.isHidden = !showsPlaybackControls } }
    /// How the video lies in the view.
    open var videoGravity = AVLayerVideoGravity.resizeAspect { didSet { videoLayer?.videoGravity = videoGravity } }
    /// Hints that change nothing here.
    open var allowsPictureInPicturePlayback = true, entersFullScreenWhenPlaybackBegins = false,
        updatesNowPlayingInfoCenter = true
    /// A view between the video and the controls, for views of your own.
    open private(set) var contentOverlayView: UIView? = UIView()

    private let screen = Screen()
    private lazy var controls = PlayerControls { [weak self] in self?.dismiss(animated: true) }

    /// Whether it has a picture.
    open var isReadyForDisplay: Bool { videoLayer?.isReadyForDisplay == true }
    /// The part of its view that the picture covers.
    open var videoBounds: CGRect { videoLayer?.videoRect ?? .zero }

    open override var modalPresentationStyle: UIModalPresentationStyle {
        get {
            [.automatic, .pageSheet].contains(super.modalPresentationStyle) ? .fullScreen : super.modalPresentationStyle
        }
        set { super.modalPresentationStyle = newValue }
    }

    open override func viewDidLoad() {
        view.backgroundColor = .black
        for part in [screen, contentOverlayView, controls] { part?.fill(view) }
    }

    open override func viewWillAppear(_ animated: Bool) {
        controls.canClose = presentingViewController != nil && parent == nil
    }

    open override func viewDidDisappear(_ animated: Bool) {
        if isBeingDismissed || isMovingFromParent { player?.pause() }
    }

    private var videoLayer: AVPlayerLayer? { screen.layer as? AVPlayerLayer }
}
