"""The errors of a regression: MAE, MSE, RMSE and R²."""
