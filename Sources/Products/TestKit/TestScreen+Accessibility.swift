import Fingertip
import FingertipCollections
import Foundation

extension TestScreen {
    /// Whether the screen is light or dark.
    public var userInterfaceStyle: UIUserInterfaceStyle {
        get { stage.screen.style }
        set { stage.environment.enter { stage.screen.style = newValue } }
    }

    /// The way in which the screen reads. Until it is set, it follows the user's language.
    public var layoutDirection: UIUserInterfaceLayoutDirection {
        get { stage.screen.readsFromRight ? .rightToLeft : .leftToRight }
        set { stage.environment.enter { stage.screen.readsFromRight = newValue == .rightToLeft } }
    }

    /// The user's size of text.
    public var contentSizeCategory: UIContentSizeCategory {
        get { stage.screen.contentSize }
        set { stage.environment.enter { stage.screen.contentSize = newValue } }
    }

    /// What a screen reader would meet, in its order. What a sheet or an alert covers is not among it.
    public var accessibilityElements: [UIResponder] {
        wait(0)
        return stage.screen.windows.flatMap(\.accessibleDescendants)
    }

    /// Returns the first view that a screen reader would call by a label.
    public func view(labeled label: String) -> UIView? {
        let views = accessibilityElements.compactMap { $0 as? UIView }.filter { $0.accessibilityLabel == label }
        return views.first { $0.isAccessibilityElement && $0.isUserInteractionEnabled } ?? views.first(
            where: \.isAccessibilityElement) ?? views.first
    }

    /// Returns the frontmost view with an `accessibilityIdentifier`, among those that are not hidden.
    public func view(identifiedBy identifier: String) -> UIView? {
        func search(_ view: UIView) -> UIView? {
            guard !view.isHidden else { return nil }
            return view.accessibilityIdentifier == identifier
                ? view : view.subviews.reversed().firstResult { search($0) }
        }
        wait(0)
        return stage.screen.windows.reversed().firstResult { search($0) }
    }

    /// Taps the middle of a view, and so whatever lies over it there.
    public func tap(_ view: UIView) {
        wait(0)
        tap(at: view.convert(view.bounds.middle, to: nil))
    }
}

extension TestScreen {
    /// Has the image picker and the activity controller use a folder in place of the user's Pictures and Downloads.
    public func keepUserFiles(in folder: URL) {
        let files = window.layer.environment.part(UserFiles.self)
        files.picturesFolder = folder
        files.downloadsFolder = folder
    }
}
