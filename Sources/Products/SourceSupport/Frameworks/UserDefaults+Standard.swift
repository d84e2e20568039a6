extension UserDefaults {
    /// The app's settings, with the type that they have on iOS.
    public static var standard: UserDefaults { StoredDefaults.shared }
}
