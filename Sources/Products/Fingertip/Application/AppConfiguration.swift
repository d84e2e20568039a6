import FingertipPosix

/// How an app is shown, and where its input comes from.
public struct AppConfiguration: Sendable {
    /// The title of the window.
    public var title = Program.name
    /// The name by which the desktop knows the app, usually that of its desktop entry.
    public var appID = Program.name
    /// The size in points, where the compositor leaves the choice. If nil, a headless replay takes the recording's.
    public var size: CGSize?
    /// The least size to which the user can shrink the window.
    public var minimumSize = CGSize(width: 480, height: 320)
    /// Whether to ask for the whole screen.
    public var isFullscreen = false
    /// Whether the app keeps the screen: fullscreen, with no decorations, deaf to F11, Ctrl+Q and requests to close, and
    /// with screen blanking and the desktop's shortcuts inhibited where the compositor offers that.
    public var isLocked = false
    /// When Fingertip's own keyboard is shown.
    public var onScreenKeyboard = OnScreenKeyboardPolicy.auto
    /// Light or dark. If nil or `unspecified`, the app follows the desktop.
    public var userInterfaceStyle: UIUserInterfaceStyle?

    /// How large the text is that follows the user's choice.
    public var contentSizeCategory = UIContentSizeCategory.large
    /// Whether screen readers and test tools can read the app. If nil, they can once the desktop has turned that on.
    public var exposesAccessibility: Bool?
    /// Whether to run with no compositor, on a virtual clock, until the replay and its animations are over.
    public var isHeadless = false
    /// Pixels per point. If nil, that is up to the compositor, or 1 when there is none.
    public var scale: CGFloat?
    /// Pixels per point when headless.
    public var headlessScale: CGFloat {
        get { scale ?? 1 }
        set { scale = newValue }
    }
    /// How many seconds after the last touch or key the screen goes dark, unless the app has disabled the idle timer.
    public var sleepDelay: TimeInterval?
    /// A recording to play in, scaled to the window. The app quits at its end.
    public var replayPath: String?
    /// An evemu description of the device that made the recording, if that has none of its own.
    public var devicePath: String?
    /// A trace to write all input to.
    public var recordPath: String?
    /// A PNG file to write the last frame to.
    public var screenshotPath: String?
    /// Where to write a GIF of a replay, with rings for its fingers.
    public var videoPath: String?
    /// Where to write a web page of the views: at F12, at SIGUSR1, and at the end of a replay or of a headless run.
    public var inspectionPath: String?

    /// Set for an app that is for iPhone only.
    var phoneSize: CGSize?

    private static let textSizes = ["xs", "s", "m", "l", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5"]
    static let defaultSize = CGSize(width: 1024, height: 640)

    /// Makes the configuration of an ordinary window, titled with the program's name.
    public init() {}

    /// Sets the size from text such as `800x480`.
    public mutating func setSize(_ text: String) throws(AppError) {
        let sides = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }.map { Int($0) }
        guard sides.count == 2, case let width?? = sides.first, case let height?? = sides.last else {
            throw AppError("'\(text)' is not a size; write it as WIDTHxHEIGHT in whole points, like 800x480")
        }
        size = CGSize(width: width, height: height)
        try validateGeometry()
    }

    /// Sets the scale from text such as `1.5`.
    public mutating func setHeadlessScale(_ text: String) throws(AppError) {
        guard let scale = Double(text) else {
            throw AppError("'\(text)' is not a scale; write a number, like 2 or 1.5")
        }
        headlessScale = scale
        try validateGeometry()
    }

    /// Sets the path of the screenshot, unless its name promises another format than PNG.
    public mutating func setScreenshotPath(_ path: String) throws(AppError) {
        try Self.validateName(ofScreenshot: path)
        screenshotPath = path
    }

    /// Takes on what the `FINGERTIP_` variables say. An app with `@main` has this done for it.
    public mutating func readEnvironment() throws(AppError) {
        func value(_ name: String) -> String? { Program.variable("FINGERTIP_\(name)") }
        if let text = value("SIZE") { try setSize(text) }
        if let text = value("SCALE") { try setHeadlessScale(text) }
        isFullscreen = value("FULLSCREEN").map { $0 != "0" } ?? isFullscreen
        isLocked = value("LOCKED").map { $0 != "0" } ?? isLocked
        if let text = value("SLEEP") {
            guard let seconds = Double(text), seconds >= 0 else {
                throw AppError("FINGERTIP_SLEEP is '\(text)'; write a number of seconds, or 0 for never")
            }
            sleepDelay = seconds > 0 ? seconds : nil
        }
        isHeadless = value("HEADLESS").map { $0 != "0" } ?? isHeadless
        if let text = value("KEYBOARD") {
            guard let policy = ["0": .off, "1": .on][text] ?? OnScreenKeyboardPolicy(rawValue: text.lowercased()) else {
                throw AppError("FINGERTIP_KEYBOARD is '\(text)'; write auto, on or off")
            }
            onScreenKeyboard = policy
        }
        if let text = value("APPEARANCE") {
            guard
                let style = ["light": .light, "dark": .dark, "auto": UIUserInterfaceStyle.unspecified][
                    text.lowercased()]
            else {
                throw AppError("FINGERTIP_APPEARANCE is '\(text)'; write auto, light or dark")
            }
            userInterfaceStyle = style
        }
        if let text = value("ACCESSIBILITY") {
            guard let choice = ["auto": Bool?.none, "on": true, "1": true, "off": false, "0": false][text.lowercased()]
            else {
                throw AppError("FINGERTIP_ACCESSIBILITY is '\(text)'; write auto, on or off")
            }
            exposesAccessibility = choice
        }
        if let text = value("TEXT_SIZE") {
            let step = Self.textSizes.firstIndex(of: text.lowercased())
            guard let step else {
                throw AppError(
                    "FINGERTIP_TEXT_SIZE is '\(text)'; write one of \(Self.textSizes.joined(separator: ", "))")
            }
            contentSizeCategory = UIContentSizeCategory(step: step)
        }
        replayPath = value("REPLAY") ?? replayPath
        devicePath = value("DEVICE") ?? devicePath
        recordPath = value("RECORD") ?? recordPath
        screenshotPath = value("SCREENSHOT") ?? screenshotPath
        videoPath = value("VIDEO") ?? videoPath
        inspectionPath = value("INSPECT") ?? inspectionPath
    }

    func validateGeometry() throws(AppError) {
        let sides = 1...CGFloat(Bitmap.sideLimit)
        for size in [size ?? minimumSize, minimumSize] where !sides.contains(size.width) || !sides.contains(size.height)
        {
            throw AppError("each side of a window must be from 1 to \(Bitmap.sideLimit) points")
        }
        guard (0.25...8).contains(headlessScale) else { throw AppError("the scale must be from 0.25 to 8") }
    }
}
