import FingertipTesting
import Testing
import UIKit

private final class Sticker: UIView {
    var madeWith: CGRect?

    override init(frame: CGRect) {
        super.init(frame: frame)
        madeWith = frame
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}

private class Page: UIViewController {
    init() {
        super.init(nibName: nil, bundle: nil)
        title = "page"
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}

private final class LaterPage: Page {}

private final class BundledPage: UIViewController {
    override init(nibName: String?, bundle: Bundle?) {
        super.init(nibName: nibName, bundle: bundle)
        title = bundle === Bundle.main ? "main" : "none"
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}

private final class Helper: NSObject {
    let isReady: Bool

    override init() { isReady = true }
}

private final class Row: UITableViewCell {}
private final class Header: UITableViewHeaderFooterView {}

private protocol Defaulted { init() }
private struct Setting: Defaulted {}

extension UIView {
    fileprivate static func made() -> Self { Self() }
    fileprivate class func made(in frame: CGRect) -> Self { self.init(frame: frame) }
}

@MainActor private func make<View: UIView>(_: View.Type) -> View { View() }

/// One test for each call that `Instantiating.swift` links by name.
@MainActor struct InstantiatingTests {
    let area = CGRect(x: 1, y: 2, width: 3, height: 4)
    /// Long enough to lie on the heap, where a wrong count of references would show.
    let identifier = String(repeating: "identifier", count: 5)

    @Test func anObject() {
        let kind: NSObject.Type = Helper.self
        #expect((kind.init() as? Helper)?.isReady == true)
    }

    @Test func aView() {
        let kind: UIView.Type = Sticker.self
        let views = [kind.init(), kind.init(frame: area), Sticker.made(), Sticker.made(in: area), make(Sticker.self)]
        #expect(views.map { ($0 as? Sticker)?.madeWith } == [.zero, area, .zero, area, .zero])
    }

    @Test func aController() {
        let kinds: [UIViewController.Type] = [Page.self, LaterPage.self, BundledPage.self]
        let made = kinds.map { kind in kind.init() }
        #expect(made.map(\.title) == ["page", "page", "none"])
        #expect(made[1] is LaterPage)
        let optional: UIViewController.Type? = BundledPage.self
        let title = optional?.init(nibName: nil, bundle: .main).title
        #expect(title == "main")
    }

    @Test func aCell() {
        let kind: UITableViewCell.Type = Row.self
        let cell = kind.init(style: .subtitle, reuseIdentifier: identifier)
        #expect(cell is Row)
        #expect(cell.reuseIdentifier == identifier)
        #expect(cell.detailTextLabel != nil)
    }

    @Test func aHeader() {
        let kind: UITableViewHeaderFooterView.Type = Header.self
        let header = kind.init(reuseIdentifier: identifier)
        #expect(header is Header)
        #expect(header.reuseIdentifier == identifier)
    }

    @Test func whatSwiftCanCallByItselfStaysAsItIs() {
        let kind: Defaulted.Type = Setting.self
        let made = kind.init()
        #expect(made is Setting)
    }
}
