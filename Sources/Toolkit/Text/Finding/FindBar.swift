/// The field, the count and the buttons of a search in a text view. It lies over the top of that.
final class FindBar: UIStackView {
    static let height: CGFloat = 52

    let field = UISearchTextField()
    private let count = UILabel()

    init(for find: UIFindInteraction, above textView: UITextView, in parent: UIView) {
        super.init(frame: .zero)
        backgroundColor = .secondarySystemBackground
        spacing = 16
        alignment = .center
        isLayoutMarginsRelativeArrangement = true
        layoutMargins = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 16)
        field.placeholder = Words.search
        field.setContentHuggingPriority(.fittingSizeLevel, for: .horizontal)
        field.addAction(
            UIAction { [weak find, unowned field] _ in find?.searchText = field.text }, for: .editingChanged)
        field.addAction(UIAction { [weak find] _ in find?.findNext() }, for: .editingDidEndOnExit)
        count.textColor = .secondaryLabel
        let previous = UIButton(
            primaryAction: UIAction(image: .mark("chevron.up")) { [weak find] _ in find?.findPrevious() })
        let next = UIButton(primaryAction: UIAction(image: .mark("chevron.down")) { [weak find] _ in find?.findNext() })
        let done = UIButton(
            primaryAction: UIAction(title: Words.done) { [weak find] _ in find?.dismissFindNavigator() })
        for view in [field, count, previous, next, done] { addArrangedSubview(view) }
        translatesAutoresizingMaskIntoConstraints = false
        parent.addSubview(self)
        let area = textView.frameLayoutGuide
        NSLayoutConstraint.activate([
            leftAnchor.constraint(equalTo: area.leftAnchor), rightAnchor.constraint(equalTo: area.rightAnchor),
            topAnchor.constraint(equalTo: area.topAnchor, constant: textView.safeAreaInsets.top),
            heightAnchor.constraint(equalToConstant: Self.height),
        ])
    }

    required init(coder: NSCoder) { super.init(frame: .zero) }

    func show(_ session: UIFindSession, of text: String?) {
        if field.text != text ?? "" { field.text = text }
        count.text = "\(min(session.resultCount, session.highlightedResultIndex + 1))/\(session.resultCount)"
    }
}
