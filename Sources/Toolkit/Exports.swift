@_exported import FingertipEnvironment
@_exported import FingertipGraphics
@_exported import FingertipInput
@_exported import FingertipLayers
@_exported import FingertipObjects
@_exported import FingertipRaster
@_exported import FingertipTypography
