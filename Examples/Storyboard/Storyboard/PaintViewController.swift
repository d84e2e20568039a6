import UIKit

final class PaintViewController: UIViewController {
    @IBOutlet private var canvas: CanvasView!

    @IBSegueAction private func makeBrushSheet(_ coder: NSCoder) -> BrushViewController? {
        BrushViewController(coder: coder, brush: canvas.brush)
    }

    @IBAction private func takeBrush(_ segue: UIStoryboardSegue) {
        if let sheet = segue.source as? BrushViewController { canvas.brush = sheet.brush }
    }
}

final class BrushViewController: UIViewController {
    @IBOutlet private var colors: UISegmentedControl!
    @IBOutlet private var width: UISlider!

    private let firstBrush: Brush

    init?(coder: NSCoder, brush: Brush) {
        firstBrush = brush
        super.init(coder: coder)
    }

    required init?(coder: NSCoder) { nil }

    var brush: Brush { Brush(colorIndex: colors.selectedSegmentIndex, width: CGFloat(width.value)) }

    override func viewDidLoad() {
        super.viewDidLoad()
        colors.selectedSegmentIndex = firstBrush.colorIndex
        width.value = Float(firstBrush.width)
    }
}
