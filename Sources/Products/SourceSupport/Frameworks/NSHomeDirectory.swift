import UIKit

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the folder that holds the app's `Documents` and `Library`. It hides Foundation's, which gives the user's home.
public func NSHomeDirectory() -> String { AppFolders.home.path }
