import Fingertip
import FingertipRecordings

/// Trails, the cells that they have crossed, and the figures so far.
final class FreeView: UIView, CheckPage {
    let controls: [UIControl] = []
    private let cells = CoverageView()
    private let trails = TrailsView()
    private let panel = CheckPanel()
    private var refresh: DelayedAction?

    init() {
        super.init(frame: .zero)
        for subview in [cells, trails, panel] { addSubview(subview) }
        showFigures(of: TouchAnalysis(size: .zero))
    }

    required init?(coder: NSCoder) { nil }

    var coveredShare: Double { cells.coverage.share }

    override func layoutSubviews() {
        if cells.frame != bounds { cells.coverage = Coverage(of: bounds.size, cellSide: 44) }
        cells.frame = bounds
        trails.frame = bounds
        let width = min(520, max(bounds.width - 2 * 68, min(344, bounds.width - 24)))
        panel.frame = CGRect(
            x: (bounds.midX - width / 2).rounded(), y: bounds.width < 480 ? 68 : 12, width: width, height: 106)
    }

    func show(
        _ step: TouchAnalysis.Step, of finger: Int, at place: CGPoint, time: TimeInterval,
        analysis: @escaping () -> TouchAnalysis
    ) {
        layoutIfNeeded()
        if step == .down || step == .move {
            cells.coverage.mark(place)
            trails.extend(finger, to: place)
        } else {
            trails.finish(finger)
        }
        // Figures that change with every sample could not be read.
        refresh = refresh ?? DelayedAction(after: 0.1) { [weak self] in self?.showFigures(of: analysis()) }
    }

    private func showFigures(of analysis: TouchAnalysis) {
        refresh = nil
        panel.show(analysis, coverage: coveredShare, compositor: UIApplication.shared.compositor)
    }
}
