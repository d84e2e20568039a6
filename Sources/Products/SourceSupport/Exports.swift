@_exported import FingertipAVFoundation
@_exported import UIKit
