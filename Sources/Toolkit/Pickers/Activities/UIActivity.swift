/// Something that can be done with what is shared. Subclass it for one of your own.
@MainActor @preconcurrency
open class UIActivity: NSObject {
    /// Names an activity.
    public struct ActivityType: RawRepresentable, Hashable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }

        /// Those that a panel has.
        public static let copyToPasteboard = apple("CopyToPasteboard"), saveToCameraRoll = apple("SaveToCameraRoll")

        /// Those that it lacks, which can still be excluded.
        public static let addToReadingList = apple("AddToReadingList"), airDrop = apple("AirDrop"),
            assignToContact = apple("AssignToContact"), mail = apple("Mail"), markupAsPDF = apple("MarkupAsPDF"),
            message = apple("Message"), openInIBooks = apple("OpenInIBooks"), postToFacebook = apple("PostToFacebook"),
            postToFlickr = apple("PostToFlickr"), postToTencentWeibo = apple("PostToTencentWeibo"),
            postToTwitter = apple("PostToTwitter"), postToVimeo = apple("PostToVimeo"),
            postToWeibo = apple("PostToWeibo"), print = apple("Print"), sharePlay = apple("SharePlay")
        static let saveToFiles = Self("com.apple.DocumentManagerUICore.SaveToFiles")

        private static func apple(_ name: String) -> Self { Self("com.apple.UIKit.activity." + name) }
    }

    /// Whether it does something with the items, or sends them.
    public enum Category: Int, Sendable { case action, share }

    /// Its category.
    open class var activityCategory: Category { .action }

    /// Its name for programs.
    open var activityType: ActivityType? { nil }

    /// Its name for the user.
    open var activityTitle: String? { nil }

    /// Its icon.
    open var activityImage: UIImage? { nil }

    /// A screen to show in place of calling `perform()`.
    open var activityViewController: UIViewController? { nil }
    final var didFinish: ((Bool, (any Error)?) -> Void)?

    /// Makes an activity.
    public override init() {}

    /// Returns whether it has any use for some items.
    open func canPerform(withActivityItems activityItems: [Any]) -> Bool { false }

    /// Takes the items.
    open func prepare(withActivityItems activityItems: [Any]) {}

    /// Does its work, and then calls `activityDidFinish(_:)`.
    open func perform() { activityDidFinish(false) }

    /// Says that it is over.
    open func activityDidFinish(_ completed: Bool) { didFinish.take()?(completed, nil) }
}

/// Supplies an item only once the activity is known.
@MainActor @preconcurrency
public protocol UIActivityItemSource: AnyObject {
    /// Returns something of the same type as the item.
    func activityViewControllerPlaceholderItem(_ activityViewController: UIActivityViewController) -> Any
    /// Returns the item.
    func activityViewController(
        _ activityViewController: UIActivityViewController, itemForActivityType activityType: UIActivity.ActivityType?
    ) -> Any?
}

/// Copies or saves.
final class StandardActivity: UIActivity {
    static var all: [UIActivity] {
        [
            StandardActivity(.copyToPasteboard, Words.copy, "doc.on.doc"),
            StandardActivity(.saveToCameraRoll, Words.saveImage, "square.and.arrow.down"),
            StandardActivity(.saveToFiles, Words.saveFile, "folder"),
        ]
    }

    private let type: ActivityType
    private let title: String
    private let symbol: String
    private var items: [Any] = []

    private init(_ type: ActivityType, _ title: String, _ symbol: String) {
        self.type = type
        self.title = title
        self.symbol = symbol
    }

    override var activityType: ActivityType? { type }
    override var activityTitle: String? { title }
    override var activityImage: UIImage? { UIImage(systemName: symbol) }

    override func canPerform(withActivityItems items: [Any]) -> Bool {
        items.contains {
            $0 is UIImage
                || (type != .saveToCameraRoll && (Self.text(of: $0) != nil || (type == .saveToFiles && $0 is Data)))
        }
    }

    override func prepare(withActivityItems activityItems: [Any]) { items = activityItems }

    override func perform() {
        do {
            try type == .copyToPasteboard ? copyItems() : saveItems()
            activityDidFinish(true)
        } catch {
            didFinish.take()?(false, error)
        }
    }

    private static func text(of item: Any) -> String? {
        item as? String ?? (item as? NSAttributedString)?.string ?? (item as? URL)?.absoluteString
    }

    private func copyItems() {
        let texts = items.compactMap { Self.text(of: $0) }
        if let image = items.lazy.compactMap({ $0 as? UIImage }).first {
            UIPasteboard.general.image = image
        } else if items.count == 1, let address = items[0] as? URL {
            UIPasteboard.general.url = address
        } else {
            UIPasteboard.general.strings = texts
        }
    }

    private func saveItems() throws {
        let files = UserFiles.current
        for item in items {
            switch item {
            case let image as UIImage where type == .saveToCameraRoll: try files.save(image)
            case _ where type == .saveToCameraRoll: continue
            case let image as UIImage:
                try files.save(image.pngData() ?? Data(), as: "Image.png", in: files.downloadsFolder)
            case let file as URL where file.isFileURL:
                try files.save(
                    Data(contentsOf: file, options: .mappedIfSafe), as: file.lastPathComponent,
                    in: files.downloadsFolder)
            case let data as Data: try files.save(data, as: "Data", in: files.downloadsFolder)
            default:
                try Self.text(of: item).map { try files.save(Data($0.utf8), as: "Text.txt", in: files.downloadsFolder) }
            }
        }
    }
}
