@_exported import FingertipCoreImage
@_exported import FingertipToolkit
