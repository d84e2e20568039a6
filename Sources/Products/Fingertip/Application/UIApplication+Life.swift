import FingertipPosix

extension UIApplication {
    func launch(_ delegate: any UIApplicationDelegate, in session: any Session, style: UIUserInterfaceStyle?) {
        session.adopt(style ?? .unspecified)
        AppLanguage.restore()
        let info = AppInfo(delegateClass: type(of: delegate))
        UIScreen.main.accentColor = info.accentColor
        warmUps = info.warmUps
        UIScreen.main.openLink = { [weak self] in self?.open($0) }
        let scene = UIWindowScene(session: UISceneSession())
        self.scene = scene

        let hasScenes = info.hasSceneManifest || type(of: delegate).sceneDelegateClass != nil
        var window = hasScenes ? nil : info.mainStoryboard.map { makeWindow(from: $0, for: delegate) }
        _ = delegate.application(self, willFinishLaunchingWithOptions: nil)
        _ = delegate.application(self, didFinishLaunchingWithOptions: nil)
        post(Self.didFinishLaunchingNotification)

        let options = UIScene.ConnectionOptions()
        let configuration = delegate.application(self, configurationForConnecting: scene.session, options: options)
        if hasScenes { info.complete(configuration) }
        scene.session.configuration = configuration
        let delegateClass: AnyClass? = configuration.delegateClass ?? type(of: delegate).sceneDelegateClass
        scene.delegate = (delegateClass as? NSObject.Type)?.instantiate() as? any UISceneDelegate
        window = window ?? configuration.storyboard.map { makeWindow(from: $0, for: scene.delegate ?? delegate) }
        scene.delegate?.scene(scene, willConnectTo: scene.session, options: options)
        scene.post(UIScene.willConnectNotification)
        // The delegate may have put another window in the place of the storyboard's.
        if let window, keyWindow == nil { (Self.window(of: scene.delegate ?? delegate) ?? window).makeKeyAndVisible() }

        scene.activationState = .foregroundInactive
        scene.delegate?.sceneWillEnterForeground(scene)
        scene.post(UIScene.willEnterForegroundNotification)
        post(Self.willEnterForegroundNotification)
        if windows.isEmpty {
            Program.warn(
                "the app has started with no window: name a main storyboard in Info.plist, or call makeKeyAndVisible()")
        }
    }

    /// The `window` that the delegate of the app or of a scene declares, if the plugin has described it.
    static func window(of delegate: AnyObject) -> UIWindow? {
        Property(named: "window", of: delegate)?.value as? UIWindow
    }

    private func makeWindow(from storyboard: UIStoryboard, for delegate: AnyObject) -> UIWindow {
        let window = Self.window(of: delegate) ?? UIWindow(frame: UIScreen.main.bounds)
        if Self.window(of: delegate) == nil { Property(named: "window", of: delegate)?.set(window) }
        window.rootViewController = storyboard.instantiateInitialViewController()
        if window.rootViewController == nil { Program.warn("the main storyboard has no initial view controller") }
        return window
    }

    func setActive(_ isActive: Bool) {
        guard isActive != (applicationState == .active), let scene else { return }
        if isActive {
            applicationState = .active
            scene.activationState = .foregroundActive
            delegate?.applicationDidBecomeActive(self)
            scene.delegate?.sceneDidBecomeActive(scene)
            scene.post(UIScene.didActivateNotification)
            post(Self.didBecomeActiveNotification)
        } else {
            delegate?.applicationWillResignActive(self)
            scene.delegate?.sceneWillResignActive(scene)
            scene.post(UIScene.willDeactivateNotification)
            post(Self.willResignActiveNotification)
            applicationState = .inactive
            scene.activationState = .foregroundInactive
        }
    }

    func terminate() {
        applicationState = .background
        if let scene {
            if scene.activationState == .foregroundActive { scene.delegate?.sceneWillResignActive(scene) }
            scene.activationState = .background
            if let own = scene.delegate {
                own.sceneDidEnterBackground(scene)
            } else {
                delegate?.applicationDidEnterBackground(self)
            }
            scene.post(UIScene.didEnterBackgroundNotification)
            post(Self.didEnterBackgroundNotification)
            scene.activationState = .unattached
            scene.delegate?.sceneDidDisconnect(scene)
            scene.post(UIScene.didDisconnectNotification)
        }
        delegate?.applicationWillTerminate(self)
        post(Self.willTerminateNotification)
        scene = nil
    }
}

extension UIResponder {
    fileprivate func post(_ name: Notification.Name) { NotificationCenter.default.post(name: name, object: self) }
}
