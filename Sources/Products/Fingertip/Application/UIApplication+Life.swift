extension UIApplication {
    func launch(in session: any Session, style: UIUserInterfaceStyle?) {
        session.adopt(style ?? .unspecified)
        let scene = UIWindowScene(session: UISceneSession())
        self.scene = scene
        _ = delegate?.application(self, didFinishLaunchingWithOptions: nil)
        post(Self.didFinishLaunchingNotification)

        let options = UIScene.ConnectionOptions()
        if let delegate {
            scene.session.configuration = delegate.application(
                self, configurationForConnecting: scene.session, options: options)
        }
        let delegateClass: AnyClass? =
            scene.session.configuration.delegateClass ?? delegate.flatMap { type(of: $0).sceneDelegateClass }
        scene.delegate = (delegateClass as? NSObject.Type)?.instantiate() as? any UISceneDelegate

        scene.delegate?.scene(scene, willConnectTo: scene.session, options: options)
        scene.post(UIScene.willConnectNotification)
        scene.activationState = .foregroundInactive
        scene.delegate?.sceneWillEnterForeground(scene)
        scene.post(UIScene.willEnterForegroundNotification)
        post(Self.willEnterForegroundNotification)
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
            scene.delegate?.sceneDidEnterBackground(scene)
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
