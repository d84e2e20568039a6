/// Lets the user move and scale a picture under a square.
final class PictureCropper: UIViewController, UIScrollViewDelegate {
    private static let largestSide: CGFloat = 1280
    private let image: UIImage
    private let picture: UIImageView
    private let square = UIScrollView()

    init(_ image: UIImage, didChoose: @escaping (UIImage, CGRect) -> Void) {
        self.image = image
        picture = UIImageView(image: image)
        super.init(nibName: nil, bundle: nil)
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: Words.choose,
            primaryAction: UIAction { [unowned self] _ in
                let rect = square.convert(square.bounds, to: picture)
                didChoose(crop(to: rect), rect)
            })
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        view.backgroundColor = .black
        square.delegate = self
        square.contentInsetAdjustmentBehavior = .never
        square.addSubview(picture)
        view.addSubview(square)
    }

    override func viewDidLayoutSubviews() {
        let room = view.bounds.inset(by: view.safeAreaInsets)
        let side = min(room.width, room.height)
        let frame = CGRect(center: room.middle, size: CGSize(width: side, height: side))
        guard frame != square.frame, side > 0 else { return }
        square.frame = frame
        square.minimumZoomScale = side / max(1, min(image.size.width, image.size.height))
        square.maximumZoomScale = 4 * square.minimumZoomScale
        square.zoomScale = square.minimumZoomScale
        square.contentSize = picture.frame.size
        square.contentOffset = CGPoint(x: (picture.frame.width - side) / 2, y: (picture.frame.height - side) / 2)
    }

    func viewForZooming(in scrollView: UIScrollView) -> UIView? { picture }

    private func crop(to rect: CGRect) -> UIImage {
        let side = min(rect.width, Self.largestSide).rounded()
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        let bounds = CGRect(x: 0, y: 0, width: side, height: side)
        return UIGraphicsImageRenderer(size: bounds.size, format: format).image { _ in
            image.draw(
                in: CGRect(origin: .zero, size: image.size).applying(CGAffineTransform(mapping: rect, onto: bounds)))
        }
    }
}
