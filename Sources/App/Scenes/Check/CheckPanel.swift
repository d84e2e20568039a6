import Fingertip
import FingertipRecordings

/// The figures of the check as it goes, and what the compositor offers.
final class CheckPanel: UIView {
    private static let captions = ["now", "at most", "Hz", "covered", "suspects"]

    private let figures = captions.map { _ in UILabel() }
    private let captions = CheckPanel.captions.map { _ in UILabel() }
    private let footer = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = UIColor(white: 0, alpha: 0.55)
        layer.cornerRadius = 16
        layer.borderWidth = 1
        layer.borderColor = UIColor.raised.cgColor
        for label in figures + captions + [footer] {
            label.font = .systemFont(ofSize: 12)
            label.textColor = .systemGray2
            label.textAlignment = .center
            addSubview(label)
        }
        for label in figures {
            label.font = .boldSystemFont(ofSize: 22)
            label.textColor = .white
        }
        for (label, caption) in zip(captions, Self.captions) { label.text = caption }
        footer.numberOfLines = 2
    }

    required init?(coder: NSCoder) { nil }

    func show(_ analysis: TouchAnalysis, coverage: Double, compositor: CompositorInfo?) {
        let rate = analysis.reportRate.map { "\(Int($0.rounded()))" } ?? "–"
        let texts = [
            "\(analysis.downCount)", "\(analysis.mostAtOnce)", rate, "\(Int(coverage * 100))%",
            "\(analysis.suspectCount)",
        ]
        for (label, text) in zip(figures, texts) { label.text = text }
        let suspects = figures.last
        suspects?.textColor = analysis.suspectCount > 0 ? .systemOrange : .white
        let offer = compositor.map { Self.summary(of: $0) } ?? "Replayed with no compositor"
        footer.text = "Sweep every cell, with all your fingers\n\(offer)"
    }

    override func layoutSubviews() {
        let width = ((bounds.width - 16) / CGFloat(figures.count)).rounded(.down)
        for index in figures.indices {
            figures[index].frame = CGRect(x: 8 + CGFloat(index) * width, y: 10, width: width, height: 28)
            captions[index].frame = CGRect(x: 8 + CGFloat(index) * width, y: 38, width: width, height: 16)
        }
        footer.frame = CGRect(x: 12, y: 62, width: bounds.width - 24, height: 34)
    }

    private static func summary(of compositor: CompositorInfo) -> String {
        let extras = [
            "zwp_tablet_manager_v2": "tablets", "zwp_pointer_gestures_v1": "gestures",
            "wp_fractional_scale_manager_v1": "fractional scale",
        ]
        let offered = compositor.protocols.compactMap { $0.version == nil ? nil : extras[$0.name] }
        let warning = compositor.devices.contains("touchscreen") ? [] : ["no touchscreen"]
        return "Offered: " + (warning + compositor.devices + offered).joined(separator: ", ")
    }
}
