/// Has a say in the renaming of a title. Only the last method is required.
@MainActor @preconcurrency
public protocol UINavigationItemRenameDelegate: AnyObject {
    /// Returns whether to offer it.
    func navigationItemShouldBeginRenaming(_ item: UINavigationItem) -> Bool
    /// Returns whether a new title will do. If not, the old one stays.
    func navigationItem(_ item: UINavigationItem, shouldEndRenamingWith title: String) -> Bool
    /// The user has changed the title.
    func navigationItem(_ item: UINavigationItem, didEndRenamingWith title: String)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UINavigationItemRenameDelegate {
    public func navigationItemShouldBeginRenaming(_ item: UINavigationItem) -> Bool {
        OptionalMethod.ask(self, item, otherwise: true)
    }

    public func navigationItem(_ item: UINavigationItem, shouldEndRenamingWith title: String) -> Bool {
        OptionalMethod.ask(self, item, title, otherwise: true)
    }
}

/// The document that a screen shows.
@MainActor @preconcurrency
open class UIDocumentProperties: NSObject {
    fileprivate let url: URL

    /// Describes a file.
    public init(url: URL) { self.url = url }
}

extension UINavigationItem {
    var hasTitleMenu: Bool { titleMenuProvider != nil || renameDelegate != nil || documentProperties != nil }
}

/// A title that opens a menu, and that turns into a field while it is being renamed.
final class TitleMenuView: UIView {
    private static let fieldWidth: CGFloat = 240

    private weak var item: UINavigationItem?
    private let button = UIButton(configuration: .plain())
    private let field = UITextField()

    static func showing(_ item: UINavigationItem, reusing old: TitleMenuView?) -> TitleMenuView {
        let view = old?.item === item ? old ?? TitleMenuView(item) : TitleMenuView(item)
        view.update()
        return view
    }

    private init(_ item: UINavigationItem) {
        self.item = item
        super.init(frame: .zero)
        button.configuration?.image = .mark("chevron.down", size: 11, weight: .bold)
        button.configuration?.imagePlacement = .trailing
        button.configuration?.imagePadding = 6
        button.tintColor = .label
        button.showsMenuAsPrimaryAction = true
        field.borderStyle = .roundedRect
        field.isHidden = true
        field.addAction(UIAction { [unowned field] _ in field.resignFirstResponder() }, for: .editingDidEndOnExit)
        field.addAction(UIAction { [weak self] _ in self?.endRenaming() }, for: .editingDidEnd)
        for view in [button, field] { view.fill(self) }
    }

    required init?(coder: NSCoder) { nil }

    override var intrinsicContentSize: CGSize {
        field.isHidden ? button.intrinsicContentSize : CGSize(width: Self.fieldWidth, height: 34)
    }

    private func update() {
        button.configuration?.attributedTitle = AttributedString(
            item?.title ?? "", attributes: AttributeContainer().font(.systemFont(ofSize: 17, weight: .semibold)))
        button.menu = UIMenu(
            title: item?.documentProperties?.url.lastPathComponent ?? "",
            children: [UIDeferredMenuElement.uncached { [weak self] in $0(self?.elements ?? []) }])
        invalidateIntrinsicContentSize()
        superview?.setNeedsLayout()
    }

    private var elements: [UIMenuElement] {
        guard let item else { return [] }
        let rename = UIAction(title: Words.rename) { [weak self] _ in self?.setRenaming(true) }
        let suggested = item.renameDelegate?.navigationItemShouldBeginRenaming(item) == true ? [rename] : []
        return item.titleMenuProvider.map { $0(suggested)?.children ?? [] } ?? suggested
    }

    private func setRenaming(_ isRenaming: Bool) {
        field.isHidden = !isRenaming
        button.isHidden = isRenaming
        update()
        guard isRenaming else { return }
        field.text = item?.title
        field.becomeFirstResponder()
        field.selectAll(nil)
    }

    private func endRenaming() {
        setRenaming(false)
        guard let item, let title = field.text, title != item.title,
            item.renameDelegate?.navigationItem(item, shouldEndRenamingWith: title) == true
        else { return }
        item.title = title
        item.renameDelegate?.navigationItem(item, didEndRenamingWith: title)
    }
}
