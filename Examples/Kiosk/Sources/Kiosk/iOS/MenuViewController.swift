import UIKit

final class MenuViewController: FlowViewController, UICollectionViewDelegateFlowLayout {
    private static let gap: CGFloat = 20

    private let categories = UISegmentedControl(choices: Category.allCases.map { text($0.rawValue) })
    private let grid = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    private lazy var basketButton = UIButton.main("", symbol: "bag.fill") { [flow] in flow.showBasket() }
    private var dataSource: UICollectionViewDiffableDataSource<Int, Product>?

    override func viewDidLoad() {
        super.viewDidLoad()
        title = text("menu")
        let cells = UICollectionView.CellRegistration<ProductCell, Product> { cell, _, product in cell.show(product) }
        dataSource = UICollectionViewDiffableDataSource(collectionView: grid) { grid, path, product in
            grid.dequeueConfiguredReusableCell(using: cells, for: path, item: product)
        }
        grid.delegate = self
        grid.backgroundColor = .cream
        grid.alwaysBounceVertical = true
        basketButton.accessibilityIdentifier = "basket"
        categories.addAction(UIAction { [unowned self] _ in showProducts() }, for: .valueChanged)
        layOut()
        NotificationCenter.default.addObserver(
            self, selector: #selector(showTotal), name: Basket.didChange, object: flow.basket)
        showProducts()
        showTotal()
    }

    func collectionView(_ grid: UICollectionView, didSelectItemAt path: IndexPath) {
        grid.deselectItem(at: path, animated: false)
        if let product = dataSource?.itemIdentifier(for: path) { flow.showDetails(of: product) }
    }

    func collectionView(_ grid: UICollectionView, contextMenuConfigurationForItemsAt paths: [IndexPath], point: CGPoint)
        -> UIContextMenuConfiguration?
    {
        guard let product = paths.first.flatMap({ dataSource?.itemIdentifier(for: $0) }) else { return nil }
        let add = UIAction(title: text("add"), image: UIImage(systemName: "bag.badge.plus")) { [flow] _ in
            flow.add(OrderLine(product: product, size: .small, count: 1))
        }
        let details = UIAction(title: text("details"), image: UIImage(systemName: "info.circle")) { [flow] _ in
            flow.showDetails(of: product)
        }
        return UIContextMenuConfiguration(actionProvider: { _ in UIMenu(title: product.name, children: [add, details]) }
        )
    }

    func collectionView(_ grid: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath)
        -> CGSize
    {
        let columns = max(1, (grid.bounds.width / (zoom > 1 ? 500 : 340)).rounded(.down))
        let width = ((grid.bounds.width - Self.gap) / columns - Self.gap).rounded(.down)
        return CGSize(width: width, height: (width * (zoom > 1 ? 0.72 : 0.5) + 80 * zoom).rounded())
    }

    private func layOut() {
        if let layout = grid.collectionViewLayout as? UICollectionViewFlowLayout {
            layout.minimumLineSpacing = Self.gap
            layout.sectionInset = UIEdgeInsets(top: 0, left: Self.gap, bottom: 0, right: Self.gap)
        }
        let content = UIView()
        content.add(categories, grid)
        place(content, above: basketButton)
        NSLayoutConstraint.activate([
            categories.topAnchor.constraint(equalTo: content.safeAreaLayoutGuide.topAnchor, constant: 4),
            categories.leadingAnchor.constraint(equalTo: content.readableContentGuide.leadingAnchor),
            categories.trailingAnchor.constraint(equalTo: content.readableContentGuide.trailingAnchor),
            grid.topAnchor.constraint(equalTo: categories.bottomAnchor, constant: Self.gap),
            grid.leadingAnchor.constraint(equalTo: content.leadingAnchor),
            grid.trailingAnchor.constraint(equalTo: content.trailingAnchor),
            grid.bottomAnchor.constraint(equalTo: content.bottomAnchor),
        ])
    }

    private func showProducts() {
        var snapshot = NSDiffableDataSourceSnapshot<Int, Product>()
        snapshot.appendSections([0])
        snapshot.appendItems(Category.allCases[categories.selectedSegmentIndex].products)
        dataSource?.apply(snapshot)
    }

    @objc private func showTotal() {
        let basket = flow.basket
        basketButton.isEnabled = basket.count > 0
        basketButton.configuration?.title =
            basket.count > 0 ? "\(text("basket")) (\(basket.count))  ·  \(price(basket.cents))" : text("basket.empty")
    }
}

final class ProductCell: UICollectionViewCell {
    private let photo = UIImageView(photo: nil)
    private let name = UILabel(size: 19, weight: .semibold)
    private let summary = UILabel(size: 14, color: .secondaryLabel)
    private let cost = UILabel(size: 19, color: .coffee)

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.backgroundColor = .secondarySystemGroupedBackground
        contentView.layer.cornerRadius = 18
        contentView.clipsToBounds = true
        summary.numberOfLines = 1
        cost.setContentHuggingPriority(.required, for: .horizontal)
        let heading = UIStackView(.horizontal, spacing: 8, alignment: .firstBaseline, [name, cost])
        contentView.fill(
            with: UIStackView(
                .vertical, spacing: 0, [photo, UIStackView(.vertical, spacing: 4, padding: 16, [heading, summary])]))
    }

    required init?(coder: NSCoder) { nil }

    override var isHighlighted: Bool { didSet { contentView.alpha = isHighlighted ? 0.7 : 1 } }

    func show(_ product: Product) {
        photo.image = product.photo
        name.text = product.name
        summary.text = product.summary
        cost.text = price(product.cents)
        accessibilityIdentifier = product.id
    }
}
