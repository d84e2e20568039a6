import AVFoundation
import UIKit

/// The attract loop.
final class WelcomeViewController: UIViewController {
    private let begin: () -> Void
    private let player = AVQueuePlayer()
    private let video = AVPlayerLayer()
    private var looper: AVPlayerLooper?
    private let content = UIStackView(.vertical, spacing: 18, [])

    init(begin: @escaping () -> Void) {
        self.begin = begin
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = UIColor(red: 0.05, green: 0.16, blue: 0.27, alpha: 1)
        if let url = Bundle.main.url(forResource: "attract", withExtension: "mp4") {
            looper = AVPlayerLooper(player: player, templateItem: AVPlayerItem(url: url))
        }
        video.player = player
        video.videoGravity = .resizeAspectFill
        view.layer.addSublayer(video)

        let staff = UIButton(
            primaryAction: UIAction(image: UIImage(systemName: "gearshape")) { [unowned self] _ in askForStaffCode() })
        staff.tintColor = .white
        staff.accessibilityLabel = "Staff"
        content.alignment = .center
        for part in [content, staff] {
            part.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(part)
        }
        NSLayoutConstraint.activate([
            content.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            content.centerYAnchor.constraint(equalTo: view.centerYAnchor, constant: -40),
            staff.trailingAnchor.constraint(equalTo: view.trailingAnchor),
            staff.bottomAnchor.constraint(equalTo: view.bottomAnchor),
            staff.widthAnchor.constraint(equalToConstant: 72), staff.heightAnchor.constraint(equalToConstant: 72),
        ])
        showWords()
    }

    override func viewDidLayoutSubviews() { video.frame = view.bounds }

    override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        navigationController?.setNavigationBarHidden(true, animated: animated)
        player.play()
    }

    override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        if presentedViewController == nil { navigationController?.setNavigationBarHidden(false, animated: animated) }
        player.pause()
    }

    private func showWords() {
        var white = UIButton.Configuration.filled()
        white.baseBackgroundColor = .white
        white.baseForegroundColor = .black
        let isGerman = Locale.current.language.languageCode == .german
        let language = UIButton.large(isGerman ? "English" : "Deutsch", style: .plain()) { [unowned self] in
            UserDefaults.standard.set([isGerman ? "en" : "de"], forKey: "AppleLanguages")
            showWords()
        }
        language.tintColor = .white
        let greeting = UILabel(String(localized: "Welcome. Your room is a minute away."), size: 24, color: .white)
        for old in content.arrangedSubviews { old.removeFromSuperview() }
        for part in [
            UILabel("Hotel Meridian", size: 72, weight: .bold, color: .white), greeting,
            UIButton.large(String(localized: "Check in"), style: white, action: begin), language,
        ] {
            content.addArrangedSubview(part)
        }
        content.setCustomSpacing(48, after: greeting)
    }

    private func askForStaffCode() {
        guard presentedViewController == nil else { return }
        let alert = UIAlertController(title: "Staff only", message: nil, preferredStyle: .alert)
        alert.addTextField {
            $0.isSecureTextEntry = true
            $0.keyboardType = .numberPad
        }
        alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
        alert.addAction(
            UIAlertAction(title: "Open", style: .default) { [weak self, weak field = alert.textFields?.first] _ in
                if field?.text == Settings.staffCode { self?.present(SettingsViewController(), animated: true) }
            })
        present(alert, animated: true)
    }
}
